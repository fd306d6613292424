import type { Size } from '../base/geometry';
import type { Task } from '../base/task';
import type { Pattern } from '../formats/pattern';
import type { Pace } from '../player/pace';
import type { Notice } from '../player/playback-state';
import type { PlayerSettings } from '../player/player';
import type { RuleFile, RuleFinder } from '../rules/files/rule-file';
import type { Rule } from '../rules/rule';
import type { RuleString } from '../rules/rule-string';
import type { FolderEntry } from '../storage/folders';
import type { LastView } from '../storage/resume';
import type { TerminalEvent, WindowSize } from '../terminal/events';
import type { Camera } from '../view/camera';
import type { ColorLevel } from '../view/color';
import type { DotValues } from '../view/dots';
import type { Coloring, Theme } from '../view/themes';
import type { GraphicsMode } from '../view/zoom';

/** The file system, as the screen sees it. Failures throw `LifeError`. */
export interface Files {
  /** A file of more than `maxBytes` is refused unread. */
  open(path: string, maxBytes?: number): Task<Pattern>;
  /** `keepsEdits` says that the file can bring back the cells, their states and the rule. A picture takes the screen's look. */
  save(
    path: string,
    pattern: Pattern,
    look: Coloring & Pace & { ages: DotValues; memoryBytes: number },
  ): Task<{ warnings: string[]; keepsEdits: boolean }>;
  /** A zip of several patterns is a folder. A zip of one, and a file in any, is `zipped`, and cannot be saved to. */
  kindOf(path: string): 'file' | 'folder' | 'stream' | 'zipped' | undefined;
  /** What a folder holds that may be a pattern or lead to one, sorted, with the folders first. */
  list(folder: string): FolderEntry[];
  /** The folder that holds a file or a folder, ending in a separator. It is empty for a bare name. */
  folderOf(path: string): string;
  complete(path: string): { text: string; candidates: string[] };
  /** The path that a terminal has typed for a dropped file, if the text is an absolute path that exists. */
  droppedPath(text: string): string | undefined;
  /** Looks for a rule file in the usual places, and beside the pattern that is open. */
  ruleFinder(openPath?: string): RuleFinder;
  /** A rule as it is typed, which may name a rule file. */
  parseRule(text: string, openPath?: string): RuleString;
  /** Undefined unless the file at the path holds a rule. */
  ruleFileAt(path: string): RuleFile | undefined;
  /** Reads a rule file, which from then on is found by its name before any on the disk. */
  learnRule(file: RuleFile): Rule;
  learnedRules(): string[];
}

/** What the UI is handed, since it may not touch the process or the file system. */
export interface Host {
  readonly files: Files;
  subscribe(listener: (event: TerminalEvent) => void): () => void;
  /** Asks for the mouse's place even while no button is down. */
  trackHover(isOn: boolean): void;
  /** Asks whether the terminal can show images. A `pixels` event answers. */
  askForPixels(): void;
  copy(content: Uint8Array): void;
  /** `stop` is called as the screen ends, whatever ends it. */
  onEnding(stop: () => LastView): void;
  suspend(): void;
  /** `quit` discards any unsaved edits, and `interrupt` rescues them. */
  quit(cause: 'quit' | 'interrupt'): void;
}

/** How the screen starts. */
export interface Settings extends PlayerSettings {
  readonly size: WindowSize;
  readonly theme: Theme;
  readonly colorLevel: ColorLevel;
  readonly graphics: GraphicsMode;
  /** Whether the terminal is to show nothing but ASCII. */
  readonly isAscii: boolean;
  /** Whether cells are drawn as x and . though the terminal could do better. */
  readonly hasLetters: boolean;
  readonly isScreensaver: boolean;
  /** Present if the screensaver is a tour. What the user chose here holds for every scene. */
  readonly tour?: Partial<Pace & Pick<Coloring, 'theme'>>;
  /** The memory limit for making a picture file. */
  readonly pictureBytes: number;
  /** The world's own share of the memory. */
  readonly worldBytes: number;
  /** The size of a screensaver's soups, if the user chose one. */
  readonly soupSize?: Size;
  /** More folders for the library. */
  readonly libraryFolders: readonly string[];
  /** Where the camera starts, if not on the whole pattern. */
  readonly camera?: Camera;
  readonly isEditing?: boolean;
  /** A folder to list at once. */
  readonly folder?: string;
  readonly notice?: Notice;
}
