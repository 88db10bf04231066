// What bridge.cpp calls in JavaScript.
/* global addToLibrary, Module, UTF8ToString */
addToLibrary({
  report_progress: (fraction) => Module["onProgress"](fraction),
  report_note: (json) => Module["onNote"](UTF8ToString(json)),
});
