// Requests to the server that the site came from, if it came from one.

import { signal } from "@preact/signals";
import { t } from "../../say";
import type { Code, Fault } from "./api";

const PATIENCE_MS = 10_000;

/** With no `code`, there was no answer, and the request may or may not have been carried out. */
export type Reply<T> = { ok: true; value: T } | { ok: false; code?: Code; refusal: string };

/** What the host says of itself, once it has been asked. A plain host has the site's own file. */
export const host = signal<{ live: boolean; address: string | null } | "unreachable" | undefined>();

export async function askHost(): Promise<void> {
  const reply = await call<{ live: boolean; address: string | null }>("server.json");
  host.value = reply.ok ? reply.value : "unreachable";
}

export function gamePath(id: string): string {
  return `api/games/${encodeURIComponent(id)}`;
}

export async function call<T>(path: string, body?: object, token?: string): Promise<Reply<T>> {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer: unknown = await response.json();
    if (response.ok) return { ok: true, value: answer as T };
    const { code, error } = answer as Fault;
    if (code) return { ok: false, code, refusal: t("site-live-refused", { code, error }) };
  } catch {
    // The network is down, or a proxy has answered in the server's place.
  }
  return { ok: false, refusal: t("site-live-no-answer") };
}

/** Whether the site was opened under a name that means nothing on another machine. */
function isLocal(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}

/** A whole link to an `address` of the site, and whether it works on other machines. */
export function linkTo(address: string): { link: string; travels: boolean } {
  const offered = isLocal() && typeof host.value === "object" ? host.value.address : null;
  const link = new URL(address, offered ?? location.origin + location.pathname).href;
  return { link, travels: !isLocal() || !!offered };
}
