// scripts/lint installs these packages under build/.
import {createRequire} from 'node:module';

const require = createRequire(new URL('../build/js-tools/', import.meta.url));
const globals = require('globals');

export default [
  require('@eslint/js').configs.recommended,
  {
    languageOptions: {globals: {...globals.browser, ...globals.node}},
    rules: {'eqeqeq': 'error', 'prefer-const': 'error', 'max-len': ['error', 130]},
  },
];
