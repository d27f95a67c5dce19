// The types that the scripts in ui/widgets/components share.

/** What Streamlit hands to a script's default export. `mount` adds the words to its data. */
interface Component<Data = unknown> {
  data: Data & { words: Record<string, string> };
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

/** Left, top, width and height. */
type Box = number[];
/** x and y. */
type Point = number[];
/** A region's number, and where it stands. */
type Numbered = [number: number, x: number, y: number];

/** As ui/layers.py makes them. */
interface Regions {
  area: Box;
  outline: string;
  numbers: Numbered[];
  twins?: [colour: string, outline: string, links: string, numbers: Numbered[]][];
}

interface Marks extends Regions {
  heat?: string | null;
  opacity?: number;
  frames: [kind: string, text: string, box: Box][];
}

/** As `picture_data` in ui/widgets/picture.py makes them. */
interface Layers extends Marks {
  description: string;
  photo: string;
}

/** As `show_zooming` in ui/widgets/viewer.py makes it. */
interface Zoomable extends Marks {
  /** It is new with each photo. */
  channel: string;
  /** Of the plane that the view moves on. That covers `area`, in the finest photo's pixels. */
  size: number[];
  stops: [number: number, label: string, box: Box][];
  start: Box | null;
  mostTruePixels: number;
}

/** A reduced photo, and what it covers. */
type Preview = [picture: string, box: Box];
/** A part of a photo, its size in that photo's pixels, and the 3×3 matrix from those to the plane. */
type Part = [picture: string, size: number[], matrix: number[][]];

/** What each photo has in a box of the plane, on its way from pixels.js to zooming.js. */
interface Pixels {
  channel: string;
  box: Box;
  parts: (Part | null)[];
  isTrue: boolean;
}

interface WindowEventMap {
  pixelswanted: CustomEvent<Box>;
  pixelssent: CustomEvent<Pixels>;
}

/** Plotly's element, which has these once it is drawn. */
interface Chart extends HTMLElement {
  layout?: Record<"xaxis" | "yaxis", { range: number[] }> & { meta?: number };
  wanted?: { meta: number };
  on?(event: "plotly_relayout" | "plotly_react", listener: (change: object) => void): void;
}

interface NavigateEvent extends Event {
  destination: { url: string };
  downloadRequest: string | null;
}

interface Window {
  navigation?: {
    addEventListener(type: "navigate", listener: (event: NavigateEvent) => void): void;
  };
  Plotly: { relayout(chart: Chart, change: object): Promise<void> };
}
