import "./app.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../say";
import { PastGamesPlace } from "../storage";
import { Button, Icon, lazyDialog, LinkButton } from "../ui";
import { InstallButton } from "./InstallButton";
import { Notices } from "./notices";
import { href, route } from "./router";
import { Screen } from "./Screen";
import { ThemeButton } from "./ThemeButton";
import { Trouble } from "./Trouble";

/** A phone has room for five. */
const NAVIGATION = ["play", "analyse", "review", "puzzles", "lessons"] as const;

const SettingsDialog = lazyDialog(t("site-settings"), () => import("./SettingsDialog"));

/** The navigation, the screen that the address names, and the notices. */
export function App(): JSX.Element {
  const { screen } = route.value;
  const title = t("site-screen", { screen: screen ?? "none" });
  const heading = useRef<HTMLHeadingElement>(null);
  const [isSetting, setSetting] = useState(false);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    document.title = t("site-title", { title });
    // As after a page load, the keyboard and a screen reader start at the top of the new screen.
    if (!isFirst.current) {
      heading.current?.focus();
      scrollTo(0, 0);
    }
    isFirst.current = false;
  }, [title]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={href("play")} aria-label={t("site-name")}>
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>{t("site-name")}</span>
        </a>
        <nav aria-label={t("site-screens")}>
          {NAVIGATION.map((name) => (
            <a key={name} href={href(name)} aria-current={name === screen ? "page" : undefined}>
              <Icon name={name} />
              {t("site-screen", { screen: name })}
            </a>
          ))}
        </nav>
        <div class="masthead-tools">
          <InstallButton />
          <LinkButton
            variant="quiet"
            icon="progress"
            label={t("site-screen", { screen: "progress" })}
            href={href("progress")}
          />
          <ThemeButton />
          <Button
            variant="quiet"
            icon="settings"
            label={t("site-settings")}
            onClick={() => setSetting(true)}
          />
        </div>
      </header>
      <Notices />
      <main>
        <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
          {title}
        </h1>
        {screen ? <Screen key={screen} name={screen} /> : <NotFound />}
      </main>
      <PastGamesPlace />
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </>
  );
}

function NotFound(): JSX.Element {
  const play = (
    <LinkButton variant="primary" icon="play" href={href("play")}>
      {t("site-play-a-game")}
    </LinkButton>
  );
  return (
    <Trouble title={t("site-no-page")} action={play}>
      {t("site-no-page-advice")}
    </Trouble>
  );
}
