// A face drawn on a canvas: the same drawing serves the 3D head and the portraits in the panels.

import { FEELINGS, type Feeling, type Feelings } from "./feelings";

/** The state of a face's muscles. 0 is at rest, and most run from -1 to 1. */
export interface Expression {
  smile: number;
  jaw: number;
  eyesWide: number;
  browsUp: number;
  /** Positive lifts the inner ends, as in worry; negative knits them, as in anger. */
  browsSlant: number;
  sneer: number;
  blush: number;
}

const LOOKS: Record<Feeling, Partial<Expression>> = {
  joy: { smile: 1, jaw: 0.5, browsUp: 0.3, blush: 0.4 },
  sadness: { smile: -1.2, browsSlant: 1, eyesWide: -0.25 },
  anger: { smile: -1, browsSlant: -1.2, browsUp: -0.5, eyesWide: -0.15, blush: 0.6 },
  fear: { smile: -0.8, jaw: 0.6, browsSlant: 0.9, browsUp: 0.7, eyesWide: 0.8 },
  surprise: { smile: -0.25, jaw: 1, browsUp: 1, eyesWide: 0.9 },
  disgust: { smile: -0.7, sneer: 1, browsSlant: -0.5, eyesWide: -0.45 },
  tiredness: { smile: -0.3, eyesWide: -0.7, browsSlant: 0.25, browsUp: -0.2 },
  shame: { smile: -0.5, browsSlant: 0.7, blush: 1, eyesWide: -0.35 },
  love: { smile: 0.7, blush: 1, browsSlant: 0.3 },
};

const INK = "#2a1c1a";

export function expressionOf(feelings: Feelings): Expression {
  const expression: Expression = {
    smile: 0.25,
    jaw: 0,
    eyesWide: 0,
    browsUp: 0,
    browsSlant: 0,
    sneer: 0,
    blush: 0.15,
  };
  // Squaring lets the strongest feeling lead, where a plain mean of opposites would look blank.
  const total = Math.max(
    0.5,
    FEELINGS.reduce((sum, feeling) => sum + feelings[feeling], 0),
  );
  for (const feeling of FEELINGS) {
    const weight = Math.min(1, (1.25 * feelings[feeling] ** 2) / total);
    for (const [muscle, pull] of Object.entries(LOOKS[feeling])) {
      expression[muscle as keyof Expression] += pull * weight;
    }
  }
  return expression;
}

/** Equal for expressions that look alike, so that a face is redrawn only when it must be. */
export function expressionKey(expression: Expression): string {
  return (Object.values(expression) as number[]).map((pull) => Math.round(pull * 8)).join();
}

type Pen = CanvasRenderingContext2D;

function fillOval(pen: Pen, color: string, x: number, y: number, width: number, height: number) {
  pen.fillStyle = color;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
  pen.fill();
}

function drawEye(pen: Pen, x: number, eyesWide: number) {
  if (eyesWide < -0.85) {
    pen.beginPath();
    pen.arc(x, -0.1, 0.14, 0.15 * Math.PI, 0.85 * Math.PI);
    pen.stroke();
    return;
  }
  const lid = -0.24 + Math.max(0, -eyesWide) * 0.3;
  pen.save();
  if (eyesWide < 0) {
    pen.beginPath();
    pen.rect(x - 0.3, lid, 0.6, 0.6);
    pen.clip();
  }
  if (eyesWide > 0.3) fillOval(pen, "#fff", x, -0.06, 0.19, 0.23);
  fillOval(pen, INK, x, -0.06, 0.115, eyesWide > 0.3 ? 0.13 : 0.165);
  fillOval(pen, "#fff", x + 0.035, -0.12, 0.04, 0.048);
  pen.restore();
}

function drawBrow(pen: Pen, side: number, { browsUp, browsSlant, sneer }: Expression) {
  const y = -0.38 - 0.11 * browsUp - 0.05 * sneer * side;
  pen.beginPath();
  pen.moveTo(side * 0.23, y - 0.09 * browsSlant);
  pen.quadraticCurveTo(
    side * 0.38,
    y - 0.05 + 0.04 * Math.abs(browsSlant),
    side * 0.53,
    y + 0.02 + 0.06 * browsSlant,
  );
  pen.stroke();
}

function drawMouth(pen: Pen, { smile, jaw, sneer }: Expression) {
  const curve = Math.max(-1, Math.min(1, smile));
  const y = 0.42 - 0.08 * curve;
  const half = 0.17 + 0.11 * Math.abs(curve) - 0.03 * jaw;
  const open = jaw > 0.2 ? jaw : 0;
  const upper = y + 0.17 * curve - 0.2 * open;
  const lower = y + 0.17 * curve + 0.22 * open;
  pen.beginPath();
  pen.moveTo(-half, y + 0.05 * sneer);
  pen.bezierCurveTo(-half * 0.6, upper, half * 0.6, upper, half, y - 0.07 * sneer);
  if (open > 0) {
    pen.bezierCurveTo(half * 0.8, lower, -half * 0.8, lower, -half, y + 0.05 * sneer);
    pen.fillStyle = "#7c2a30";
    pen.fill();
  }
  pen.stroke();
}

/** Draws the features in the square from -1 to 1 of the pen's frame, on whatever is there. */
export function drawFace(pen: Pen, expression: Expression): void {
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = INK;
  pen.lineWidth = 0.065;
  for (const side of [-1, 1]) {
    fillOval(
      pen,
      `rgba(240, 90, 90, ${0.5 * Math.min(1, expression.blush)})`,
      side * 0.6,
      0.24,
      0.17,
      0.11,
    );
    drawEye(pen, side * 0.37, expression.eyesWide);
    drawBrow(pen, side, expression);
  }
  drawMouth(pen, expression);
}
