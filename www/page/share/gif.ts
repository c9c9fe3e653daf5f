/*! gifenc: MIT licence, Copyright (c) 2017 Matt DesLauriers */
// The package's default entry would bring its quantiser along.
import { GIFEncoder, nearestColorIndex } from "gifenc/dist/gifenc.esm.js";
import { beatsOf, times } from "../../element/kit";
import type { Paint } from "../../element/palette";
import { blankCanvas, type Drawing, paint } from "./drawing";

export const MOST_STEPS = 300;
/** In a longer range numbers appear without travelling, which keeps the file small. */
export const MOST_TRAVELLING = 50;

/** A plain move takes one beat, and a wrap or a drop two, as on screen. */
const BEAT_MS = 1000;
const FRAMES_PER_BEAT = 6;
const TRAVEL = 0.42;
const LOOP_REST_MS = 3000;
/** Browsers slow down a frame shorter than 20 ms, and the format counts to about 11 minutes. */
const [SHORTEST_MS, LONGEST_MS] = [20, 600_000];

const COLOUR_BITS = 7;
const UNCHANGED = 2 ** COLOUR_BITS - 1;
const KEEP_PREVIOUS_FRAME = 1;

interface Frame {
  step: number;
  fraction: number;
  delay: number;
}

function framesOf({ range: { from, to }, stage }: Drawing, speed: number): Frame[] {
  const frames = times(to - from + 1, (index) => {
    const step = from + index;
    const beats = beatsOf(stage.steps[step - 1]);
    const time = (beats * BEAT_MS) / speed;
    const count = beats * FRAMES_PER_BEAT;
    const delay = (time * TRAVEL) / count;
    const travels = index > 0 && step > 1 && to - from <= MOST_TRAVELLING && delay >= SHORTEST_MS;
    const journey = times(travels ? count : 0, (frame) => ({
      step,
      fraction: (frame + 1) / (count + 1),
      delay,
    }));
    const rest = time - journey.length * delay + (step === to ? LOOP_REST_MS : 0);
    return [...journey, { step, fraction: 1, delay: rest }];
  });
  return frames
    .flat()
    .map((frame) => ({ ...frame, delay: Math.min(Math.max(frame.delay, SHORTEST_MS), LONGEST_MS) }));
}

/** The theme's colours, and blends for the edges of each ink on each ground. One palette means no flicker. */
function paletteOf(colours: Record<Paint, string>): number[][] {
  const rgb = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  const { ink, muted, move, wrap, drop, line, paper, cell, filled, run } = colours;
  const [inks, grounds] = [
    [ink, muted, move, wrap, drop, line].map(rgb),
    [paper, cell, filled, run].map(rgb),
  ];
  const blends = (over: number[], under: number[]) =>
    [0.11, 0.35, 0.6, 0.8].map((part) =>
      under.map((level, at) => Math.round(level + ((over[at] ?? 0) - level) * part)),
    );
  return [...grounds, ...inks, ...inks.flatMap((over) => grounds.flatMap((under) => blends(over, under)))];
}

/** A looping GIF of a drawing's range, or nothing if cancelled. The page runs between frames. */
export async function makeGif(
  drawing: Drawing,
  speed: number,
  signal: AbortSignal,
  progress: (part: number) => void,
): Promise<Blob | undefined> {
  const { width, height } = drawing;
  const [frames, palette] = [framesOf(drawing, speed), paletteOf(drawing.colours)];
  const [encoder, context] = [GIFEncoder(), blankCanvas(width, height)];
  const nearest = new Map<number, number>();
  const indexOf = (pixel: number) => {
    if (!nearest.has(pixel))
      nearest.set(pixel, nearestColorIndex(palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]));
    return nearest.get(pixel) as number;
  };
  let before = new Int32Array(width * height);
  for (const [count, { step, fraction, delay }] of frames.entries()) {
    await paint(drawing.svg(step, fraction), context);
    if (signal.aborted) return;
    const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
    // A pixel that stays the same is left transparent, which compresses to almost nothing.
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== before[at]) indices[at] = indexOf(pixels[at] as number);
    encoder.writeFrame(indices, width, height, {
      palette: count ? undefined : [...palette, ...times(UNCHANGED + 1 - palette.length, () => [0, 0, 0])],
      delay,
      transparent: count > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
      colorDepth: COLOUR_BITS,
    });
    before = pixels;
    progress((count + 1) / frames.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
