// The messages between the page and its worker.

export type Command =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "book"; bytes: Uint8Array }
  | { type: "think"; task: Uint8Array }
  | { type: "stop" };

export type Report =
  | { type: "ready" }
  | { type: "book"; refusal?: string }
  | { type: "result"; result: Uint8Array }
  | { type: "failed"; cause: string };
