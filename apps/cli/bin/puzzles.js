#!/usr/bin/env node
// Committed, unlike dist/, so that a package manager can link the command before it is built.
import "../dist/main.js";
