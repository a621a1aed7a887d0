// Makes and measures sound, as `{ rate, samples }` with one channel of 16 bits.
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";

const HEADER_BYTES = 44;

export function readWave(bytes) {
  const { buffer } = Uint8Array.from(bytes.subarray(HEADER_BYTES));
  return { rate: bytes.readUInt32LE(24), samples: new Int16Array(buffer) };
}

export function waveOf({ rate, samples }) {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(HEADER_BYTES - 8 + samples.byteLength, 4);
  // The format's size; PCM in one channel; samples and bytes a second; bytes and bits a sample.
  [16, 0x10001, rate, 2 * rate, 0x100002].forEach((field, i) =>
    header.writeUInt32LE(field, 16 + 4 * i),
  );
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

export function spoken(words, voice = "en-us") {
  return readWave(execFileSync("espeak-ng", ["-v", voice, "--stdout", words]));
}

/** One sound after another, each in a slot of `seconds`, and then a slot of silence. */
export function inTurn(sounds, seconds) {
  const { rate } = sounds[0];
  const samples = new Int16Array((sounds.length + 1) * seconds * rate);
  sounds.forEach((sound, slot) => samples.set(sound.samples, slot * seconds * rate));
  return { rate, samples };
}

/** From the first loud sample to the last. */
export function secondsOf({ rate, samples }) {
  const isLoud = (sample) => Math.abs(sample) > 300;
  return (samples.findLastIndex(isLoud) - samples.findIndex(isLoud)) / rate;
}

/** The median fundamental frequency of the voiced parts, in hertz, by autocorrelation. */
export function pitchOf({ rate, samples }) {
  const [window, shortest, longest] = [30, 400, 50].map((hertz) => Math.round(rate / hertz));
  const pitches = [];
  for (let start = 0; start + window + longest < samples.length; start += window) {
    const product = (a, b) => {
      let sum = 0;
      for (let i = start; i < start + window; i++) sum += samples[i + a] * samples[i + b];
      return sum;
    };
    const energy = product(0, 0);
    const likeness = Array.from({ length: longest }, (_, lag) =>
      lag < shortest ? 0 : product(0, lag) / (Math.sqrt(energy * product(lag, lag)) || 1),
    );
    const best = Math.max(...likeness);
    // Two periods fit as well as one, so the first good fit counts.
    if (best > 0.8) pitches.push(rate / likeness.findIndex((each) => each > 0.95 * best));
  }
  return pitches.sort((a, b) => a - b)[pitches.length >> 1];
}
