// The platform's types by their shape, so that ours compile without the DOM's or Node's.

/** A file: its address as text or a `URL`, or its bytes. Under Node, text may also be a path. */
export type Source = string | { readonly href: string } | ArrayBuffer | Uint8Array;

/** An `AbortSignal`. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}
