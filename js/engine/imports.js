// What bridge.cpp calls in JavaScript. src/engine.ts sets the listener.
/* global addToLibrary, Module */
addToLibrary({
  report_progress: (phase, length, fraction) => Module.listener.progress(phase, length, fraction),
  report_note: (json, length) => Module.listener.note(json, length),
  is_cancelled: () => Module.listener.cancelled(),
  report_answer: (json, length) => Module.listener.answer(json, length),
});
