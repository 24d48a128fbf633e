# In this folder: conda env create -f environment.yml && conda run --no-capture-output -n wordgames wordgames lab
name: wordgames
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  # pyproject.toml is the one list of what the package needs.
  - pip:
      - -e .[test]
