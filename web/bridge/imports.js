// What bridge.cpp calls in JavaScript.
/* global addToLibrary, Module */
addToLibrary({
  report_progress: (fraction) => Module["onProgress"](fraction),
});
