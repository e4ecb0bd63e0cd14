// The lessons about threats that are decided only when the board fills up.

import { type Lesson, threat } from "./lesson";

const spareMoves: Lesson = {
  id: "spare-moves",
  title: "Running out of moves",
  summary: "Nobody may pass. Count who will have to play under the threat.",
  steps: [
    {
      title: "Zugzwang",
      position: "2575544445443366715333537766677611111",
      text:
        "Yellow would like to pass, but only column 2 is left, and the disc lands under Red's " +
        "threat. Having to make a move that loses is called zugzwang.",
      threats: [threat("red", [2, 3], [2, 3], [5, 6])],
      winner: "red",
    },
    {
      title: "Count the spare moves",
      position: "34133444455671535557411771122233",
      text:
        "Your threat is in column 6, so neither side wants to play there. Five cells are empty " +
        "in the other columns. Who fills the last of them? Win the game.",
      threats: [threat("red", [6, 3], [3, 3], [6, 3])],
      exercise: {
        answers: [2, 7],
        otherwise: "draw",
        praise: { text: "You take the first, third and fifth spare moves. Then Yellow has none." },
        decoy: {
          column: 6,
          verdict: "draw",
          text: "You have played under your own threat. Yellow blocks it, and the game is a draw.",
        },
        isPlayedOut: true,
      },
    },
  ],
};

const evenThreats: Lesson = {
  id: "even-threats",
  title: "Even threats",
  summary: "The second player can claim rows 2, 4 and 6.",
  steps: [
    {
      title: "Follow up",
      position: "3115554454433563174754117717762",
      text:
        "Yellow is the second player, and has a threat in row 4. Always play on top of Red's " +
        "last disc, and every even row that is left will be yours.",
      threats: [threat("yellow", [6, 4], [4, 2], [7, 5])],
      exercise: {
        answers: [2],
        otherwise: "draw",
        praise: { text: "Keep following Red. In the end Red has to play row 3 of column 6." },
        isPlayedOut: true,
        isWonByFollowingUp: true,
      },
    },
    {
      title: "Choose the right row",
      position: "1672455435364",
      text: "Columns 3 and 4 each make a threat. Only one of the two wins for the second player.",
      exercise: {
        answers: [3],
        otherwise: "draw",
        praise: {
          text: "The threat is in row 4, an even row. With best play it wins, many moves from now.",
          threats: [threat("yellow", [2, 4], [2, 4], [5, 1])],
        },
        decoy: {
          column: 4,
          verdict: "loss",
          text: "That threat is in row 5, an odd row. With best play, it is now Red who wins.",
          threats: [threat("yellow", [3, 5], [3, 5], [6, 2])],
        },
      },
    },
  ],
};

const oddThreats: Lesson = {
  id: "odd-threats",
  title: "Odd threats",
  summary: "The first player wants a threat in row 3 or 5, and the lower one comes first.",
  steps: [
    {
      title: "Why the odd rows",
      position: "472531525334143442557223351246",
      text:
        "The other six columns have 36 cells, an even number. So once they are full, the first " +
        "player gets the odd rows of the last column. Red's threat in row 3 wins.",
      threats: [threat("red", [6, 3], [4, 5], [7, 2])],
      winner: "red",
    },
    {
      title: "Choose the right row",
      position: "2337254553",
      text: "Columns 4 and 5 each make a threat. Only one of the two wins for the first player.",
      exercise: {
        answers: [5],
        otherwise: "draw",
        praise: {
          text: "The threat is in row 3, an odd row. With best play it wins.",
          threats: [threat("red", [4, 3], [2, 1], [5, 4])],
        },
        decoy: {
          column: 4,
          verdict: "draw",
          text: "That threat is in row 2, an even row. With best play the game is only a draw.",
          threats: [threat("red", [1, 2], [1, 2], [4, 2])],
        },
      },
    },
    {
      title: "Undercut",
      position: "45444445355612",
      text: "Yellow has an even threat in column 3. Make a threat of your own underneath it.",
      threats: [threat("yellow", [3, 4], [3, 4], [6, 1])],
      exercise: {
        answers: [2],
        otherwise: "loss",
        praise: {
          text: "A column fills from the bottom, so your threat in row 3 is reached first.",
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
