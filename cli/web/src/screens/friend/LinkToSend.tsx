import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { t } from "../../say";
import { Copyable, SendButton } from "../../share/Copyable";
import { linkTo } from "./server";

/** An `address` of the site as a link to copy, to send and to scan. */
export function LinkToSend({ address, label }: { address: string; label: string }): JSX.Element {
  const { link, travels } = linkTo(address);
  const code = useMemo(() => renderSVG(link, { border: 4 }), [link]);
  const [status, setStatus] = useState({ link, text: "" });
  return (
    <div class="friend-link stack">
      <Copyable
        kind="link"
        label={label}
        text={link}
        onStatus={(text) => setStatus({ link, text })}
      />
      <p class="faint" role="status">
        {(status.link === link && status.text) || (!travels && t("site-link-is-local"))}
      </p>
      <SendButton link={link} />
      <img src={`data:image/svg+xml,${encodeURIComponent(code)}`} alt={t("site-qr-code")} />
    </div>
  );
}
