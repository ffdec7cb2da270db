/** Quiet sounds, synthesised so that there is nothing to download. */
import type { Sound } from './game';
import { settings } from '../lib/settings.svelte';

/** A tone or a filtered noise that glides between two frequencies. Times are in seconds. */
interface Voice {
  wave: OscillatorType | 'noise';
  from: number;
  to: number;
  length: number;
  delay?: number;
}

const VOLUME = 0.07;

const glide = (wave: Voice['wave'], from: number, to: number, length: number): Voice => ({
  wave,
  from,
  to,
  length,
});

const tune = (notes: number[], step: number, length: number): Voice[] =>
  notes.map((note, i) => ({ ...glide('triangle', note, note, length), delay: i * step }));

const VOICES: Record<Sound | 'call' | 'win' | 'loss', Voice[]> = {
  tap: [glide('sine', 660, 520, 0.06)],
  step: [glide('triangle', 260, 150, 0.1), glide('noise', 1400, 900, 0.04)],
  card: [glide('noise', 2200, 4800, 0.13)],
  whoosh: [glide('noise', 300, 2200, 0.55)],
  splash: [glide('noise', 1800, 350, 0.55), glide('sine', 280, 620, 0.12)],
  rumble: [glide('noise', 420, 60, 1.1), glide('sine', 110, 42, 0.9)],
  mend: tune([392, 587], 0.08, 0.2),
  chime: tune([659, 831, 988, 1319], 0.09, 0.6),
  alarm: tune([311, 233, 311, 233], 0.18, 0.3),
  turn: tune([523, 784], 0.11, 0.35),
  call: tune([784, 988, 1175], 0.13, 0.5),
  win: tune([392, 523, 659, 784, 1047], 0.14, 0.9),
  loss: tune([330, 294, 247, 165], 0.28, 0.9),
};

let context: AudioContext | undefined;
let hasRun = false;

function noise(audio: AudioContext, length: number): AudioBufferSourceNode {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}

function voice(audio: AudioContext, { wave, from, to, length, delay = 0 }: Voice) {
  const start = audio.currentTime + delay;
  const end = start + length;
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + length * (wave === 'noise' ? 0.25 : 0.04))
    .exponentialRampToValueAtTime(0.0001, end);
  pitched.connect(envelope).connect(audio.destination);

  const source = pitched instanceof OscillatorNode ? pitched : noise(audio, length);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

export function sound(name: keyof typeof VOICES) {
  // Browsers refuse sound, and complain, until the page has been touched.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // Sounds given to a stopped context would all come out together when it starts again.
  if (hasRun && context.state !== 'running') return wake();
  hasRun ||= context.state === 'running';
  for (const part of VOICES[name]) voice(context, part);
}

function wake() {
  // Refused during a phone call, for instance. The next touch tries again.
  if (context && context.state !== 'running') context.resume().catch(() => {});
}

/** A phone stops the sound when its screen locks, and may want a touch before it starts again. */
export function keepSoundAwake() {
  document.addEventListener('visibilitychange', () => document.hidden || wake());
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, wake, true);
}
