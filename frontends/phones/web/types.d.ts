// All that a phone is sent. A test holds this equal to frontends/show/phone/types.py.

export type Parts = (string | FormulaPicture)[];

export interface FormulaPicture {
  src: string;
  alt: string;
  width: number;
  depth: number;
}

export interface Move {
  id: string;
  label: string;
  tone: string;
}

export interface Choice {
  id: string;
  label: string;
  parts: Parts;
}

export interface QuestionText {
  text: string;
  parts: Parts;
  choices: Choice[];
  picture: string | null;
}

export interface AnswerRow {
  label: string;
  text: string;
  parts: Parts;
  role: string;
}

export interface Prize {
  name: string;
  is_high: boolean;
  is_gone: boolean;
}

export interface Headline {
  heading: string;
  figure: string;
}

export interface MissedQuestion {
  question: QuestionText;
  answers: AnswerRow[];
}

export interface Corrections {
  line: string;
  questions: MissedQuestion[];
  text: string;
}

export interface ReviewRow {
  badge: string;
  role: string;
  text: string;
  detail: string;
}

export interface Review {
  lines: string[];
  rows: ReviewRow[];
}

export interface Page {
  text: string[];
  moves: Move[];
  is_over: boolean;
  is_for_fun: boolean;
  news: Headline | null;
  progress: string;
  heading: string;
  question: QuestionText | null;
  answers: AnswerRow[];
  figure: string;
  lines: string[];
  tone: string;
  kind: string;
  longest: number;
  chosen: string | null;
  receipt: string;
  share: string;
  notes: string[];
  board: Prize[];
  corrections: Corrections | null;
  review: Review;
}

export interface State extends Page {
  ask: number;
  name: string;
  team: string;
  is_paused: boolean;
  news_in: number;
  starts_in: number;
  seconds_left: number | null;
}

export interface Unseated {
  error: string;
  reason: "removed" | "moved" | null;
  names: string[];
  can_type_name: boolean;
  is_door_shut: boolean;
}

export interface Words {
  code: string;
  go: string;
  join: string;
  name: string;
  team: string;
  roster: string;
  new_name: string;
  all_taken: string;
  door_shut: string;
  joined_before: string;
  have_claim: string;
  claim: string;
  start_again: string;
  answer: string;
  prizes: string;
  picture: string;
  gone: string;
  watch: string;
  seconds: string;
  paused: string;
  corrections: string;
  save: string;
  review: string;
  offline: string;
  scan_again: string;
  not_sent: string;
}

export interface Facts {
  title: string;
  teams: string[];
  error: string;
  words: Words;
}
