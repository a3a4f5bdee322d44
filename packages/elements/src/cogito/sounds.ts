type Note = readonly [hertz: number, startSeconds: number, seconds: number];

/** A pentatonic scale, so that any run of presses sounds like a tune. Lines past the ninth start it again. */
const SCALE: readonly number[] = [262, 294, 330, 392, 440, 523, 587, 659, 784];
const FANFARE: readonly Note[] = [523, 659, 784, 1047].map((hertz, index) => [
  hertz,
  0.3 + index * 0.11,
  0.7,
]);

let audio: AudioContext | undefined;

function playNotes(notes: readonly Note[]): void {
  // Browsers refuse sound, with a warning, until the page has been touched.
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume().catch(() => {});
  for (const [frequency, delay, seconds] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function playPress(line: number): void {
  playNotes([[SCALE[(line - 1) % SCALE.length]!, 0, 0.28]]);
}

export function playWin(): void {
  playNotes(FANFARE);
}
