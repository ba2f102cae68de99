// Starts the workspace. A feature is a module with a `setUp(workspace)`, listed here.
import { setUpSplitters } from "../lib/splitters.js";
import { setUpTabs } from "../lib/tabs.js";
import * as attempts from "./attempts.js";
import * as board from "./board.js";
import * as compare from "./compare.js";
import { createWorkspace } from "./core.js";
import * as crashVariables from "./crash-variables.js";
import * as drafts from "./drafts.js";
import * as editorSettings from "./editor-settings.js";
import * as editorial from "./editorial.js";
import * as hints from "./hints.js";
import * as interview from "./interview.js";
import * as notes from "./notes.js";
import * as prose from "./prose.js";
import * as recall from "./recall.js";
import * as replaced from "./replaced.js";
import * as replay from "./replay.js";
import * as run from "./run.js";
import * as search from "./search.js";
import * as snapshots from "./snapshots.js";
import * as stress from "./stress.js";
import * as study from "./study.js";
import * as submit from "./submit.js";
import * as timer from "./timer.js";
import * as toolbar from "./toolbar.js";
import * as topics from "./topics.js";

setUpTabs();
setUpSplitters();

const workspace = createWorkspace();
for (const feature of [drafts, snapshots, replaced, toolbar, editorSettings, board, stress, compare, search,
  run, submit, prose, hints, editorial, study, timer, attempts, notes, recall, topics, replay, crashVariables, interview]) {
  feature.setUp(workspace);
}
workspace.start();
