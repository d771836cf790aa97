// This is the entry of the script that each `TableWidget` carries. anywidget calls its `render`.

import { render } from "./widget-host.js";

export default { render };
