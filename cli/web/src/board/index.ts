import "./board.css";
import "./drawing.css";

export { Board, type BoardProps } from "./Board";
export { DiscIcon } from "./Disc";
export { EditorBoard } from "./EditorBoard";
export { MiniBoard } from "./MiniBoard";
export { moveOf, moveText } from "./moves";
export { other } from "./side";
export type { Cell, Diagram, Mark, Rules, Side } from "./types";
