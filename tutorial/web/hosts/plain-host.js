// This is the script of a page under `cangkul serve` that has no table.

import { offerLearners } from "./learner-menu.js";

offerLearners();
