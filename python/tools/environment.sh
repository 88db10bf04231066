# shellcheck shell=bash
# Sourced by the scripts that build and check the Python package. They work in build-python/.
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
root=$PWD
work=$root/build-python
venv=$work/venv

# Installs the system's packages, and into the virtual environment the named groups of
# pyproject.toml.
install_groups() {
  local group flags=()
  for group; do flags+=(--group "$group"); done
  scripts/setup python
  if [[ ! -e $venv/ready ]]; then
    python3 -m venv --clear "$venv"
    "$venv/bin/python" -m pip install --quiet 'pip>=25.1' # the first with --group
    touch "$venv/ready"
  fi
  export PATH=$venv/bin:$PATH
  python -m pip install --quiet --no-compile "${flags[@]}"
}

# pip builds in a new temporary folder each time. With these settings the compiler's commands do
# not depend on that folder, so ccache compiles each file once for all of the builds.
share_compiled_files() {
  export SKBUILD_BUILD_DIR=build CXX=${CXX:-c++}
  export CMAKE_CXX_COMPILER_LAUNCHER=$root/python/tools/cached-compile
  export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
  nanobind_ROOT=$("$venv/bin/python" -m nanobind --cmake_dir)
  export nanobind_ROOT
}

# Builds the wheel, and puts it into the virtual environment.
install_wheel() {
  python/build-wheel
  python -m pip install --quiet --no-deps --force-reinstall "$work"/dist/*.whl
}
