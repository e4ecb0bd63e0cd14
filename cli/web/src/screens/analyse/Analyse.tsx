import "./analyse.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { href, navigate, route } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { t } from "../../say";
import { gameHref } from "../../share/address";
import { LinkButton } from "../../ui";
import { AnalysisBoard } from "./AnalysisBoard";
import { Editor } from "./Editor";
import { dismissPassing, follow, open, record, table } from "./study";

/** The analysis board, or its editor, for the game in the address. */
export default function Analyse(): JSX.Element {
  const { params } = route.value;
  const refusal = useMemo(() => follow(params), [params]);
  const isEditing = params.has("edit");
  /** Whether the entry before the editor's in the history is the analysis board. */
  const cameFromBoard = useRef(false);

  useLayoutEffect(() => {
    if (!refusal && !isEditing) record();
  }, [params]);
  useLayoutEffect(() => dismissPassing, []);
  // The button that led here has gone, so the keyboard starts again from the top.
  useLayoutEffect(
    () => () => {
      document.querySelector<HTMLElement>("main h1")?.focus();
      scrollTo(0, 0);
    },
    [isEditing, !refusal],
  );

  if (refusal) {
    const onward = (
      <LinkButton variant="primary" icon="analyse" href={href("analyse")}>
        {t("site-analyse-go")}
      </LinkButton>
    );
    return (
      <Trouble title={t("site-analyse-no-game")} action={onward}>
        {refusal}
        <small class="faint">{t("site-analyse-no-game-advice")}</small>
      </Trouble>
    );
  }
  if (isEditing) {
    return (
      <Editor
        key={table.saved}
        from={table.view.peek().board}
        onDone={(saved) => open(saved, { isEdited: true })}
        onCancel={() => (cameFromBoard.current ? history.back() : record())}
      />
    );
  }
  const edit = (): void => {
    record();
    cameFromBoard.current = true;
    navigate(gameHref("analyse", table.saved, { edit: "1" }));
  };
  return <AnalysisBoard onEdit={edit} />;
}
