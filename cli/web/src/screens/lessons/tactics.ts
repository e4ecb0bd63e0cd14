// The lessons about winning by force.

import { type Lesson, threat } from "./lesson";

const threats: Lesson = {
  id: "threats",
  title: "site-lesson-threats",
  summary: "site-lesson-threats-summary",
  steps: [
    {
      title: "site-lesson-threats-1",
      position: "23372545535",
      text: "site-lesson-threats-1-text",
      threats: [threat("red", [4, 3], [2, 1], [5, 4])],
    },
    {
      title: "site-lesson-threats-2",
      position: "233725455354",
      text: "site-lesson-threats-2-text",
      exercise: {
        answers: [4],
        otherwise: "win",
        praise: { text: "site-lesson-threats-2-praise" },
      },
    },
    {
      title: "site-lesson-threats-3",
      position: "34455435334357",
      text: "site-lesson-threats-3-text",
      exercise: {
        answers: [6],
        otherwise: "loss",
        praise: { text: "site-lesson-threats-3-praise" },
      },
    },
  ],
};

const doubleThreats: Lesson = {
  id: "double-threats",
  title: "site-lesson-double-threats",
  summary: "site-lesson-double-threats-summary",
  steps: [
    {
      title: "site-lesson-double-threats-1",
      position: "4455",
      text: "site-lesson-double-threats-1-text",
      exercise: {
        answers: [3, 6],
        otherwise: "win",
        praise: { text: "site-lesson-double-threats-1-praise" },
        isPlayedOut: true,
      },
    },
    {
      title: "site-lesson-double-threats-2",
      position: "445",
      text: "site-lesson-double-threats-2-text",
      exercise: {
        answers: [3, 6],
        otherwise: "loss",
        praise: { text: "site-lesson-double-threats-2-praise" },
      },
    },
    {
      title: "site-lesson-double-threats-3",
      position: "35454554364512",
      text: "site-lesson-double-threats-3-text",
      exercise: {
        answers: [2],
        otherwise: "loss",
        praise: {
          text: "site-lesson-double-threats-3-praise",
          threats: [threat("red", [1, 2], [1, 2], [4, 2]), threat("red", [3, 3], [1, 1], [4, 4])],
        },
        isPlayedOut: true,
      },
    },
  ],
};

const stackedThreats: Lesson = {
  id: "stacked-threats",
  title: "site-lesson-stacked-threats",
  summary: "site-lesson-stacked-threats-summary",
  steps: [
    {
      title: "site-lesson-stacked-threats-1",
      position: "43444433333477566",
      text: "site-lesson-stacked-threats-1-text",
      threats: [threat("red", [5, 2], [3, 2], [6, 2]), threat("red", [5, 3], [4, 4], [7, 1])],
      winner: "red",
    },
    {
      title: "site-lesson-stacked-threats-2",
      position: "44533433456717677",
      text: "site-lesson-stacked-threats-2-text",
      exercise: {
        answers: [5],
        otherwise: "draw",
        praise: {
          text: "site-lesson-stacked-threats-2-praise",
          threats: [
            threat("yellow", [6, 3], [4, 3], [7, 3]),
            threat("yellow", [6, 4], [3, 1], [6, 4]),
          ],
        },
        isPlayedOut: true,
      },
    },
  ],
};

const forcingMoves: Lesson = {
  id: "forcing-moves",
  title: "site-lesson-forcing-moves",
  summary: "site-lesson-forcing-moves-summary",
  steps: [
    {
      title: "site-lesson-forcing-moves-1",
      position: "43444454532336",
      text: "site-lesson-forcing-moves-1-text",
      exercise: {
        answers: [5],
        otherwise: "loss",
        praise: {
          text: "site-lesson-forcing-moves-1-praise",
          threats: [threat("red", [5, 4], [5, 1], [5, 4])],
        },
        isPlayedOut: true,
      },
    },
    {
      title: "site-lesson-forcing-moves-2",
      position: "36527762444534",
      text: "site-lesson-forcing-moves-2-text",
      exercise: {
        answers: [3],
        otherwise: "loss",
        praise: {
          text: "site-lesson-forcing-moves-2-praise",
          threats: [threat("red", [3, 4], [3, 1], [3, 4])],
        },
        isPlayedOut: true,
      },
    },
  ],
};

export const tactics = [threats, doubleThreats, stackedThreats, forcingMoves];
