import "./share.css";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { ScreenName } from "../app/screens";
import { wasm } from "../engine";
import { Button, Dialog } from "../ui";
import { gameHref } from "./address";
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
  const text = wasm.positionText(saved);

  const save = (content: Blob | string, extension: string): void =>
    setStatus(`Downloaded as ${download(content, extension)}.`);
  const savePng = (): void =>
    void toPng(image.current!).then(
      (png) => save(png, "png"),
      () => setStatus("This browser could not make a PNG. Try the SVG."),
    );
  const foot = (
    <>
      <p class="share-status faint" role="status">
        {status || (
          <>
            A saved game opens here, and in the terminal with <code>connect4 --load</code>.
          </>
        )}
      </p>
      {"share" in navigator && (
        <Button
          variant="primary"
          icon="share"
          // It also fails when the user thinks better of it.
          onClick={() => void navigator.share({ url: link }).catch(() => undefined)}
        >
          Send the link
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Share" onClose={onClose} actions={foot}>
      <Copyable label="Link" text={link} onStatus={setStatus} />
      <Copyable label="Position" text={text} onStatus={setStatus} />
      <div class="share-files">
        <div class="share-picture">
          {svg && (
            <img
              ref={image}
              src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
              alt="The picture of the position"
            />
          )}
          {reply?.ok === false && (
            <>
              <p class="faint" role="alert">
                {reply.refusal}
              </p>
              <Button icon="again" onClick={retry}>
                Try again
              </Button>
            </>
          )}
        </div>
        <div class="stack">
          <label class="share-check">
            <input type="checkbox" checked={isNumbered} onChange={() => setNumbered(!isNumbered)} />
            Number the moves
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
            Saved game
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function Copyable(props: {
  label: string;
  text: string;
  onStatus: (status: string) => void;
}): JSX.Element {
  const { label, text, onStatus } = props;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      onStatus(`${label} copied.`);
    } catch {
      field.current?.focus();
      onStatus("This browser does not let the site copy. The text is selected for you to copy.");
    }
  };
  return (
    <div class="share-field">
      <label for={id}>{label}</label>
      <input ref={field} id={id} readOnly value={text} onFocus={() => field.current?.select()} />
      <Button
        icon="copy"
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={() => void copy()}
      >
        Copy
      </Button>
    </div>
  );
}

async function toPng(image: HTMLImageElement): Promise<Blob> {
  await image.decode();
  const [width, height] = [image.naturalWidth * PNG_SCALE, image.naturalHeight * PNG_SCALE];
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
