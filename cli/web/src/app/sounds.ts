// Quiet sounds, made on the spot so that there is nothing to download.

import { settings } from "../storage/settings";

const VOLUME = 0.07;

/** Each note is its pitch in hertz, and when it starts and how long it lasts in seconds. */
const SOUNDS = {
  // It comes as the disc lands.
  drop: [[210, 0.22, 0.09]],
  end: [
    [523, 0.45, 0.3],
    [784, 0.6, 0.5],
  ],
  call: [[660, 0, 0.25]],
} satisfies Record<string, [number, number, number][]>;

let context: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  // A browser allows no sound until the user has done something on the page.
  if (!settings.value.sounds || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume().catch(() => undefined);
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
