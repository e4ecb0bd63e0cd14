// Makes solvers until the memory runs out, uses the last, and prints what happened.

import { read, Solver } from "connect4-toolkit";

const [solvers, errors] = [[], []];
async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    errors.push(String(error));
  }
}

for (let solver; (solver = await attempt(() => Solver.create()));) solvers.push(solver);
const last = solvers.at(-1);
const score = last && (await attempt(() => last.score("44533")));
if (last) await attempt(() => last.review("4455", { time: 20 }));
await attempt(() => read(`445${" ".repeat(900_000)}`));
console.log(JSON.stringify({ tables: solvers.map(({ memory }) => memory), score, errors }));
