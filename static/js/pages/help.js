/** The guide is drawn by the server. This only puts the choice of language in its bar. */

import { mount } from "../parts/mount.js";

mount(null);
