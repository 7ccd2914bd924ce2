import "../theme/frame.js";
import "../theme/fit.js";
import "../theme/search.js";
import "../theme/meanings.js";
import "../theme/notebook.js";
import "../theme/offline.js";
import "../progress/index.js";
