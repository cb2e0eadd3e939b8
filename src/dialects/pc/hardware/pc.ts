/** An IBM PC or Tandy 1000 with no ROM: its clock, keyboard, mouse, joystick and display. */
import type { Charset } from '#base/charset.ts';
import { Clock } from '#base/clock.ts';
import { Keyboard } from '#base/keyboard.ts';
import type { Machine, Picture } from '#base/machine.ts';
import type { Listener } from '#base/sound.ts';
import { mapBios } from './bios.ts';
import { Bus } from './bus.ts';
import { CP437, type CodePage } from './charset.ts';
import { Crtc } from './crtc.ts';
import { Joystick } from './joystick.ts';
import { Keys } from './keys.ts';
import type { PcModel } from './model.ts';
import { MONITOR_ASPECT, type VideoMode } from './modes.ts';
import { Mouse } from './mouse.ts';
import { drawPicture } from './picture.ts';
import { PcSynthesiser, Sound } from './sound.ts';
import { COSTS, TextScreen } from './text-screen.ts';
import { Timer } from './timer.ts';
import { Vectors } from './vectors.ts';
import { VideoMemory } from './video-memory.ts';
import { VideoPorts } from './video-ports.ts';
import { Video } from './video.ts';

export class Pc implements Machine {
  readonly bus = new Bus();
  readonly clock: Clock;
  readonly codePage: CodePage;
  readonly charset: Charset;
  readonly keyboard: Keyboard;
  readonly keys: Keys;
  readonly mouse: Mouse;
  readonly joystick: Joystick;
  readonly timer: Timer;
  readonly vectors: Vectors;
  readonly sound: Sound;
  readonly video: Video;
  readonly text: TextScreen;
  readonly videoPorts: VideoPorts;
  private readonly videoMemory: VideoMemory;
  private readonly crtc: Crtc;

  constructor(model: PcModel) {
    this.clock = new Clock(model.hertz);
    this.charset = this.codePage = model.codePage ?? CP437;
    this.keyboard = new Keyboard(this.clock);
    this.video = new Video(model.adapter, this.codePage);
    this.text = new TextScreen(this.video, this.clock);
    // The BIOS comes first, since other parts map their own addresses over its data.
    mapBios(this.bus, { video: this.video, text: this.text });
    this.sound = new Sound(this.clock, this.bus, model.adapter.hasSoundChip);
    this.keys = new Keys(this.keyboard, this.clock, this.bus, this.codePage);
    this.videoMemory = new VideoMemory(this.video, this.bus);
    this.videoPorts = new VideoPorts(this.bus, this.video, this.clock);
    this.crtc = new Crtc(this.bus, this.video, this.text);
    this.mouse = new Mouse(this.keyboard, this.video);
    this.joystick = new Joystick(this.keyboard, this.clock, this.bus);
    this.timer = new Timer(this.clock, this.bus, this.sound.counter);
    this.vectors = new Vectors(this.bus, this.clock);
  }

  get wantsPointer(): boolean {
    return this.mouse.isInUse;
  }

  setMode(mode: VideoMode): void {
    this.video.setMode(mode);
    this.videoMemory.reset();
    this.crtc.reset();
    this.mouse.noteMode();
    this.text.reset();
    this.clock.cycles += COSTS.modeChange;
  }

  picture(seconds: number): Picture {
    const frame = this.crtc.frame(this.videoMemory.unchained);
    if (frame) return { ...frame, palette: this.video.palette.colours, aspect: MONITOR_ASPECT };
    return drawPicture(this.video, this.text, this.mouse, seconds);
  }

  get musicEndsAt(): number {
    return this.sound.track.lastChangeSeconds;
  }

  listen(sampleRate: number): Listener {
    return this.sound.track.listen(new PcSynthesiser(sampleRate), sampleRate);
  }

  screenText(): string[] {
    return Array.from({ length: this.video.visible.mode.rows }, (_, row) => this.video.visible.rowText(row));
  }

  watchScrolling(watcher: (row: number, text: string) => void): void {
    this.text.onScroll = (row) => watcher(row, this.video.visible.rowText(row));
  }
}
