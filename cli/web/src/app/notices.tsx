import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../say";
import { Button, Icon } from "../ui";

interface NoticeOptions {
  /** A problem stays until it is dismissed, as does a notice with an action. Others fade. */
  tone?: "info" | "problem";
  action?: { label: string; run: () => void };
  /** A notice replaces the one with the same key. The text is the default. */
  key?: string;
  /** Whether it is about the whole site, and so holds on every screen. */
  isGlobal?: boolean;
}

type Notice = NoticeOptions & { text: string; key: string };

const NOTICE_MS = 5000;
const SPOKEN_KEPT = 4;

const notices = signal<Notice[]>([]);
const spoken = signal<{ id: number; text: string }[]>([]);

/** Shows a message over the page, and to screen readers. */
export function notify(text: string, options: NoticeOptions = {}): void {
  const notice = { ...options, text, key: options.key ?? text };
  notices.value = [...notices.peek().filter(({ key }) => key !== notice.key), notice];
  if (lasts(notice)) return;
  setTimeout(() => (notices.value = notices.peek().filter((other) => other !== notice)), NOTICE_MS);
}

/** Takes away the notice with this key, if it is shown. */
export function dismiss(key: string): void {
  notices.value = notices.peek().filter((notice) => notice.key !== key);
}

/** Takes away the notices about the place that the user has left. */
export function dismissLocal(): void {
  notices.value = notices.peek().filter(({ isGlobal }) => isGlobal);
}

function lasts({ tone, action }: Notice): boolean {
  return tone === "problem" || !!action;
}

/** Says something to screen readers alone, after what they are saying now. */
export function announce(text: string): void {
  const earlier = spoken.peek();
  const id = (earlier.at(-1)?.id ?? 0) + 1;
  spoken.value = [...earlier, { id, text }].slice(-SPOKEN_KEPT);
}

function draw({ key, text, tone, action }: Notice): JSX.Element {
  return (
    <div key={key} class="notice" data-tone={tone === "problem" ? "bad" : "accent"}>
      <Icon name={tone === "problem" ? "warning" : "info"} />
      <div>
        <p>{text}</p>{" "}
        {action && (
          <button
            type="button"
            onClick={() => {
              dismiss(key);
              action.run();
            }}
          >
            {action.label}
          </button>
        )}
      </div>
      <Button variant="quiet" icon="close" label={t("site-dismiss")} onClick={() => dismiss(key)} />
    </div>
  );
}

/** The place of the notices and the announcements. A notice that lasts makes room for itself. */
export function Notices(): JSX.Element {
  const place = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      document.documentElement.style.setProperty("--notices", `${place.current?.offsetHeight}px`);
    });
    observer.observe(place.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <section ref={place} class="notices" aria-label={t("site-notices")} aria-live="polite">
        {notices.value.filter(lasts).map(draw)}
        <div class="notices-passing">{notices.value.filter((it) => !lasts(it)).map(draw)}</div>
      </section>
      <div
        class="visually-hidden"
        role="log"
        aria-live="polite"
        aria-label={t("site-announcements")}
      >
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
