import "rewind-arcade/time-travel";
import "./blocks/element.js";
import "./merge/element.js";
