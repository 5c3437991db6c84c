import js from '@eslint/js';
import globals from 'globals';

const readOnly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        ...globals.browser,
        ...readOnly('BUILD', 'SITE', 'canvas', 'gl', 'importObject', 'init_webgl', 'into_sapp_keycode'),
        wasm_exports: 'writable',
        wasm_memory: 'writable',
      },
    },
  },
  { files: ['worker.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['tests/*.js'], languageOptions: { globals: globals.node } },
];
