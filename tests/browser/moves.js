// Moves that several tests play.

import { readFileSync } from "node:fs";

/** Red's wolf walks up the middle and into the den, while yellow dawdles. */
export const JUNGLE_GAME = "c3d3 a7a6 d3d4 a6b6 d4d5 g7g6 d5d6 g6g5 d6d7 b6b5 d7d8 g5g4 d8d9".split(
  " ",
);

/** The move that each step of a lesson wants. */
export function lessonAnswers(game) {
  const rows = readFileSync(`assets/lessons/${game}.tsv`, "utf8").trim().split("\n").slice(1);
  return rows.map((row) => row.split("\t")[2]);
}
