/** The time that a browser is given to begin a download. */
const DOWNLOAD_MS = 60_000;

/** Hands a file to the browser's downloads. Returns its name, which holds the time. */
export function download(content: Blob | string, extension: string, time = Date.now()): string {
  // With a type of its own, a browser might add `.txt` to the name.
  const type = "application/octet-stream";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString();
  link.download = `connect4-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return link.download;
}

/** A file's text, if it can be read. Unlike `file.text()`, this heeds UTF-16's byte-order mark. */
export function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => resolve(undefined);
    reader.readAsText(file);
  });
}
