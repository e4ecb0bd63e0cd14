// The lessons about winning by force.

import { type Lesson, threat } from "./lesson";

const threats: Lesson = {
  id: "threats",
  title: "Threats",
  summary: "See the cells that decide a game, your own and your opponent's.",
  steps: [
    {
      title: "What a threat is",
      position: "23372545535",
      text:
        "A threat is an empty cell that would complete a line. Red has one in column 4, row 3. " +
        "It cannot be played yet, because the cell under it is empty.",
      threats: [threat("red", [4, 3], [2, 1], [5, 4])],
    },
    {
      title: "Never play under a threat",
      position: "233725455354",
      text: "Yellow has filled the cell underneath. Win the game.",
      exercise: {
        answers: [4],
        otherwise: "win",
        praise: { text: "Before each move, look at the cell that your disc will open above it." },
      },
    },
    {
      title: "Look at their move first",
      position: "34455435334357",
      text: "Yellow's last disc has made a threat. Find it, and block it.",
      exercise: {
        answers: [6],
        otherwise: "loss",
        praise: { text: "A line with a gap in it is the easiest one to miss." },
      },
    },
  ],
};

const doubleThreats: Lesson = {
  id: "double-threats",
  title: "Double threats",
  summary: "One threat is blocked. Two at once win the game.",
  steps: [
    {
      title: "Open at both ends",
      position: "4455",
      text: "Your opponent has one disc a turn. Make two threats with one move, and win.",
      exercise: {
        answers: [3, 6],
        otherwise: "win",
        praise: { text: "Three in a row, with both ends open. Yellow can block only one of them." },
        isPlayedOut: true,
      },
    },
    {
      title: "Stop it in time",
      position: "445",
      text: "Red is one move from a double threat, and then it is too late.",
      exercise: {
        answers: [3, 6],
        otherwise: "loss",
        praise: { text: "With one end closed, Red can make only one threat in that row." },
      },
    },
    {
      title: "Two directions",
      position: "35454554364512",
      text: "The two threats need not share a line. Find the cell where two of your lines cross.",
      exercise: {
        answers: [2],
        otherwise: "loss",
        praise: {
          text: "One disc makes a threat in column 1 and another in column 3.",
          threats: [threat("red", [1, 2], [1, 2], [4, 2]), threat("red", [3, 3], [1, 1], [4, 4])],
        },
        isPlayedOut: true,
      },
    },
  ],
};

const stackedThreats: Lesson = {
  id: "stacked-threats",
  title: "Stacked threats",
  summary: "When one threat lies on another, the block itself loses.",
  steps: [
    {
      title: "One on top of the other",
      position: "43444433333477566",
      text:
        "Red has threats in rows 2 and 3 of column 5. Yellow must block the lower one, and that " +
        "disc lifts Red's next one into the upper.",
      threats: [threat("red", [5, 2], [3, 2], [6, 2]), threat("red", [5, 3], [4, 4], [7, 1])],
      winner: "red",
    },
    {
      title: "Build a stack",
      position: "44533433456717677",
      text: "A row and a diagonal often meet like that. Make two threats in one column, and win.",
      exercise: {
        answers: [5],
        otherwise: "draw",
        praise: {
          text: "Both threats are in column 6, in rows 3 and 4.",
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
  title: "Forcing moves",
  summary: "A threat that must be blocked is a free move. Use it to prepare the next.",
  steps: [
    {
      title: "A free move",
      position: "43444454532336",
      text:
        "There is no double threat yet. First make a threat that Yellow has to block, with a " +
        "disc that also helps another line.",
      exercise: {
        answers: [5],
        otherwise: "loss",
        praise: {
          text: "Yellow has to block column 5. Then look for the double threat.",
          threats: [threat("red", [5, 4], [5, 1], [5, 4])],
        },
        isPlayedOut: true,
      },
    },
    {
      title: "Once more",
      position: "36527762444534",
      text: "Picture the board after Yellow's forced block. Win in three moves.",
      exercise: {
        answers: [3],
        otherwise: "loss",
        praise: {
          text: "The block is forced, and you have gained a disc in row 3.",
          threats: [threat("red", [3, 4], [3, 1], [3, 4])],
        },
        isPlayedOut: true,
      },
    },
  ],
};

export const tactics = [threats, doubleThreats, stackedThreats, forcingMoves];
