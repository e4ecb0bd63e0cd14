import "./share.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ScreenName } from "../app/screens";
import { wasm } from "../engine";
import { around, t } from "../say";
import { Button, Dialog } from "../ui";
import { gameHref } from "./address";
import { Copyable, SendButton } from "./Copyable";
import { download } from "./files";
import { callFormats, useReply } from "./formats";

/** A PNG has this many pixels to one of the drawing, so that it stays sharp on a dense screen. */
const PNG_SCALE = 2;

export interface ShareDialogProps {
  /** The screen that the link opens. */
  screen: ScreenName;
  saved: string;
  onClose: () => void;
}

export default function ShareDialog({
  screen,
  saved: live,
  onClose,
}: ShareDialogProps): JSX.Element {
  // The computer may move behind the dialog.
  const [saved] = useState(live);
  const [isNumbered, setNumbered] = useState(false);
  const [status, setStatus] = useState("");
  const image = useRef<HTMLImageElement>(null);
  const link = new URL(gameHref(screen, saved), location.origin + location.pathname).href;
  const { reply, isStale, retry } = useReply(
    () => callFormats("picture", saved, isNumbered),
    [isNumbered],
  );
  const svg = reply?.ok ? reply.value : undefined;
  const emoji = useReply(() => callFormats("emoji", saved), [!svg]).reply;
  const text = wasm.positionText(saved);

  const save = (content: Blob | string, extension: string): void =>
    setStatus(t("site-downloaded", { name: download(content, extension) }));
  const savePng = (): void =>
    void toPng(image.current!).then(
      (png) => save(png, "png"),
      () => setStatus(t("site-png-failed")),
    );
  const foot = (
    <>
      <p class="share-status faint" role="status">
        {status || around("site-saved-game-advice", <code>connect4 --load</code>)}
      </p>
      <SendButton link={link} />
    </>
  );
  return (
    <Dialog title={t("site-share")} onClose={onClose} actions={foot}>
      <Copyable kind="link" label={t("site-share-link")} text={link} onStatus={setStatus} />
      <Copyable kind="position" label={t("site-share-position")} text={text} onStatus={setStatus} />
      <Copyable
        kind="emoji"
        label={t("site-share-emoji")}
        text={emoji?.ok ? emoji.value : ""}
        onStatus={setStatus}
      />
      <div class="share-files">
        <div class="share-picture">
          {svg && (
            <img
              ref={image}
              src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
              alt={t("site-picture")}
            />
          )}
          {reply?.ok === false && (
            <>
              <p class="faint" role="alert">
                {reply.refusal}
              </p>
              <Button icon="again" onClick={retry}>
                {t("site-try-again")}
              </Button>
            </>
          )}
        </div>
        <div class="stack">
          <label class="check">
            <input type="checkbox" checked={isNumbered} onChange={() => setNumbered(!isNumbered)} />
            {t("site-number-moves")}
          </label>
          <div class="row">
            <Button icon="download" disabled={!svg || isStale} onClick={savePng}>
              PNG
            </Button>
            <Button icon="download" disabled={!svg || isStale} onClick={() => save(svg!, "svg")}>
              SVG
            </Button>
          </div>
          <Button icon="download" onClick={() => save(saved, "c4")}>
            {t("site-saved-game")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

async function toPng(image: HTMLImageElement): Promise<Blob> {
  await image.decode();
  const [width, height] = [image.naturalWidth * PNG_SCALE, image.naturalHeight * PNG_SCALE];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
