// What JSX calls in a rendered page's script. Unlike the exports of React, these names can be minified.
import React from 'react';

export const { createElement, Fragment } = React;
