// Asking the library, which runs in workers.

import { element } from "#dom";

/** The library's reason for giving no answer. */
export class Refusal extends Error {}

/** The question was dropped before it had an answer. */
export class Cancelled extends Error {}

/** A question that is dropped gets this long to end by itself, which is quicker than a new worker. */
const GRACE_MS = 30;

/** @param {string} id */
function embedded(id) {
  return new Blob([Uint8Array.from(atob(element(id).textContent), (byte) => byte.charCodeAt(0))], {
    type: "text/javascript",
  });
}

const script = URL.createObjectURL(embedded("worker"));
const library = await new Response(
  embedded("library").stream().pipeThrough(new DecompressionStream("gzip")),
).arrayBuffer();

/** @typedef {{ job: string, state: string, resolve: (answer: any) => void, reject: (error: Error) => void }} Question */

/** A worker, and the questions that wait for it. The first of those is running. */
class Queue {
  /** @type {Question[]} */
  #questions = [];
  #worker = this.#start();

  /**
   * @template {keyof Answers} Job
   * @param {Job} job
   * @param {State & { at?: number }} state
   * @returns {Promise<Answers[Job]>}
   */
  ask(job, state) {
    return new Promise((resolve, reject) => {
      if (this.#questions.push({ job, state: JSON.stringify(state), resolve, reject }) === 1) this.#send();
    });
  }

  /** Drops every question. A search cannot be told to stop, so its worker is replaced. */
  cancel() {
    for (const question of this.#questions) question.reject(new Cancelled());
    const [running] = this.#questions;
    this.#questions.splice(1);
    if (running) setTimeout(() => this.#questions[0] === running && this.#replace(), GRACE_MS);
  }

  #start() {
    const worker = new Worker(script);
    worker.postMessage(library);
    worker.onmessage = ({ data }) => {
      const [{ answer, error }, question] = [JSON.parse(data), this.#questions.shift()];
      if (error === undefined) question?.resolve(answer);
      else question?.reject(new Refusal(error));
      this.#send();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#questions[0]?.reject(
        new Refusal("the search broke off, most likely for lack of memory; try a smaller board"),
      );
      if (this.#questions.length > 0) this.#replace();
    };
    return worker;
  }

  #replace() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = this.#start();
    this.#questions.shift();
    this.#send();
  }

  #send() {
    const [next] = this.#questions;
    if (next) this.#worker.postMessage({ job: next.job, state: next.state });
  }
}

/** For questions that need no search, so that the board answers while a search runs. */
export const quick = new Queue();
export const searching = new Queue();
/** For what is taken away, which may need a search of its own. */
export const taking = new Queue();

/**
 * Asks a question, unless it was also the last that was asked this way.
 * @template {keyof Answers} Job
 * @param {Job} job
 * @param {(state: State) => unknown[]} relevant The parts of the state that decide the answer.
 * @returns {(state: State) => Promise<Answers[Job]>}
 */
export function remembering(job, relevant, queue = searching) {
  /** @type {{ key: string, answer: Answers[Job] } | null} */
  let last = null;
  return async (state) => {
    const key = JSON.stringify(relevant(state));
    if (last?.key !== key) last = { key, answer: await queue.ask(job, state) };
    return last.answer;
  };
}
