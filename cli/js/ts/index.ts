export type { ScoresAnswer } from "./answers.js";
