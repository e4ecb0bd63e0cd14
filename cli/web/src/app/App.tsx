import "./app.css";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, LinkButton } from "../ui";
import { Notices } from "./notices";
import { href, route } from "./router";
import { screens, type ScreenName } from "./screens";
import { ThemeButton } from "./ThemeButton";
import { Trouble } from "./Trouble";

const names = Object.keys(screens) as ScreenName[];
const loaded = new Map<ScreenName, ComponentType>();

/** The navigation, the screen that the address names, and the notices. */
export function App(): JSX.Element {
  const { screen } = route.value;
  const title = screen ? screens[screen].title : "Not found";
  const heading = useRef<HTMLHeadingElement>(null);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    document.title = `${title} · Connect4`;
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
        <a class="brand" href={href("play")} aria-label="Connect4">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Connect4</span>
        </a>
        <nav aria-label="Screens">
          {names.map((name) => (
            <a key={name} href={href(name)} aria-current={name === screen ? "page" : undefined}>
              <Icon name={name} />
              {screens[name].title}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main>
        <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
          {title}
        </h1>
        {screen ? <Screen key={screen} name={screen} /> : <NotFound />}
      </main>
      <Notices />
    </>
  );
}

function Screen({ name }: { name: ScreenName }): JSX.Element | null {
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useEffect(() => {
    screens[name].load().then(
      (module) => {
        loaded.set(name, module.default);
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, [name]);

  // A browser may remember that a module failed, so only a reload is sure to ask for it again.
  const reload = (
    <Button variant="primary" icon="again" onClick={() => location.reload()}>
      Try again
    </Button>
  );
  if (crash) {
    return (
      <Trouble title="Something went wrong" action={reload}>
        {crash instanceof Error ? crash.message : "This screen could not be drawn."}
      </Trouble>
    );
  }
  if (state === "failed") {
    return (
      <Trouble title="This screen could not be downloaded" action={reload}>
        Check your connection.
      </Trouble>
    );
  }
  const Content = loaded.get(name);
  return Content ? <Content /> : null;
}

function NotFound(): JSX.Element {
  const play = (
    <LinkButton variant="primary" icon="play" href={href("play")}>
      Play a game
    </LinkButton>
  );
  return (
    <Trouble title="There is no such page" action={play}>
      The address may have been cut short or mistyped.
    </Trouble>
  );
}
