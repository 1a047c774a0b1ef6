# Publishes the planner to GitHub Pages. In the repository's settings, under Pages, set the source
# to "GitHub Actions".
#
# It has no schedule: GitHub would disable the whole workflow after 60 idle days, and the page
# plans its sample garden again by itself.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14" # the browser's Python, so the site is byte-compiled
      - uses: actions/cache@v6
        with:
          path: ~/.cache/potager/site/downloads
          key: site-${{ hashFiles('site/potager_site/pins.json') }}
      - run: python -m pip install --require-hashes --no-deps -r requirements.txt
      - run: python -m pip install --no-deps .
      - run: potager site -o public
      - run: potager site --single-file -o public/potager.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
