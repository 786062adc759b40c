# The XBoard launcher looks for its men beside its own folder, so an installation can be moved.
install(PROGRAMS ${CMAKE_CURRENT_LIST_DIR}/cornerstone-xboard TYPE BIN)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/xboard-pieces DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/cornerstone)
