import "./controls.css";
import "./layout.css";

export { Button, LinkButton, stepButtons } from "./Button";
export { Choice } from "./Choice";
export { Dialog } from "./Dialog";
export { Icon, type IconName } from "./Icon";
export { useKeyHandler, useKeys } from "./keys";
export { awaitPart, lazyDialog } from "./lazy";
export { Panel } from "./Panel";
export { Headline, Page, Stage } from "./Stage";
export { SizeFields, type TypedSize } from "./SizeFields";
