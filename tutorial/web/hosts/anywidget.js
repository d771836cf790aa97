// The module that a widget carries.

import { render } from "./widget-host.js";

export default { render };
