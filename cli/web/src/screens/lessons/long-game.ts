// The lessons about threats that are decided only when the board fills up.

import { type Lesson, threat } from "./lesson";

const spareMoves: Lesson = {
  id: "spare-moves",
  title: "site-lesson-spare-moves",
  summary: "site-lesson-spare-moves-summary",
  steps: [
    {
      title: "site-lesson-spare-moves-1",
      position: "2575544445443366715333537766677611111",
      text: "site-lesson-spare-moves-1-text",
      threats: [threat("red", [2, 3], [2, 3], [5, 6])],
      winner: "red",
    },
    {
      title: "site-lesson-spare-moves-2",
      position: "34133444455671535557411771122233",
      text: "site-lesson-spare-moves-2-text",
      threats: [threat("red", [6, 3], [3, 3], [6, 3])],
      exercise: {
        answers: [2, 7],
        otherwise: "draw",
        praise: { text: "site-lesson-spare-moves-2-praise" },
        decoy: { column: 6, verdict: "draw", text: "site-lesson-spare-moves-2-decoy" },
        isPlayedOut: true,
      },
    },
  ],
};

const evenThreats: Lesson = {
  id: "even-threats",
  title: "site-lesson-even-threats",
  summary: "site-lesson-even-threats-summary",
  steps: [
    {
      title: "site-lesson-even-threats-1",
      position: "3115554454433563174754117717762",
      text: "site-lesson-even-threats-1-text",
      threats: [threat("yellow", [6, 4], [4, 2], [7, 5])],
      exercise: {
        answers: [2],
        otherwise: "draw",
        praise: { text: "site-lesson-even-threats-1-praise" },
        isPlayedOut: true,
        isWonByFollowingUp: true,
      },
    },
    {
      title: "site-lesson-even-threats-2",
      position: "1672455435364",
      text: "site-lesson-even-threats-2-text",
      exercise: {
        answers: [3],
        otherwise: "draw",
        praise: {
          text: "site-lesson-even-threats-2-praise",
          threats: [threat("yellow", [2, 4], [2, 4], [5, 1])],
        },
        decoy: {
          column: 4,
          verdict: "loss",
          text: "site-lesson-even-threats-2-decoy",
          threats: [threat("yellow", [3, 5], [3, 5], [6, 2])],
        },
      },
    },
  ],
};

const oddThreats: Lesson = {
  id: "odd-threats",
  title: "site-lesson-odd-threats",
  summary: "site-lesson-odd-threats-summary",
  steps: [
    {
      title: "site-lesson-odd-threats-1",
      position: "472531525334143442557223351246",
      text: "site-lesson-odd-threats-1-text",
      threats: [threat("red", [6, 3], [4, 5], [7, 2])],
      winner: "red",
    },
    {
      title: "site-lesson-odd-threats-2",
      position: "2337254553",
      text: "site-lesson-odd-threats-2-text",
      exercise: {
        answers: [5],
        otherwise: "draw",
        praise: {
          text: "site-lesson-odd-threats-2-praise",
          threats: [threat("red", [4, 3], [2, 1], [5, 4])],
        },
        decoy: {
          column: 4,
          verdict: "draw",
          text: "site-lesson-odd-threats-2-decoy",
          threats: [threat("red", [1, 2], [1, 2], [4, 2])],
        },
      },
    },
    {
      title: "site-lesson-odd-threats-3",
      position: "45444445355612",
      text: "site-lesson-odd-threats-3-text",
      threats: [threat("yellow", [3, 4], [3, 4], [6, 1])],
      exercise: {
        answers: [2],
        otherwise: "loss",
        praise: {
          text: "site-lesson-odd-threats-3-praise",
          threats: [
            threat("red", [3, 3], [1, 1], [4, 4]),
            threat("yellow", [3, 4], [3, 4], [6, 1]),
          ],
        },
      },
    },
  ],
};

export const longGame = [spareMoves, evenThreats, oddThreats];
