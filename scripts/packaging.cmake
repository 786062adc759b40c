# What is installed, and how CPack packs it.
if(WIN32)
  # The .zip is unpacked anywhere, and has the program on top.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR doc)
endif()

install(TARGETS cornerstone)

# The library, for find_package(Cornerstone).
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Cornerstone)
install(TARGETS cornerstone_library EXPORT Cornerstone INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Cornerstone NAMESPACE Cornerstone:: FILE CornerstoneConfig.cmake DESTINATION ${config_folder})
# The C interface only grows, whatever the major version.
write_basic_package_version_file(CornerstoneConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/CornerstoneConfigVersion.cmake DESTINATION ${config_folder})

# The same for pkg-config. Its paths start from the file's own folder, so an installation can be moved.
file(RELATIVE_PATH libraries_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/library/cornerstone.pc.in cornerstone.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cornerstone.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The pages link to each other, so they keep their folders.
file(GLOB_RECURSE pages RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.md scripts/*.md)
foreach(page README.md protocol.md ${pages})
  get_filename_component(folder ${page} DIRECTORY)
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
install(DIRECTORY scripts/pictures DESTINATION ${CMAKE_INSTALL_DOCDIR}/scripts)

if(NOT WIN32)
  # The XBoard launcher looks for its men beside its own folder, so an installation can be moved.
  install(PROGRAMS scripts/cornerstone-xboard TYPE BIN)
  install(DIRECTORY scripts/xboard-pieces DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/cornerstone)
endif()

if(NOT WIN32 AND NOT CMAKE_CROSSCOMPILING)
  # The program writes its own manual page, in English under this locale.
  install(CODE "
    execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env LC_ALL=C \"$<TARGET_FILE:cornerstone>\" --manual
      OUTPUT_FILE \"${PROJECT_BINARY_DIR}/cornerstone.6\" RESULT_VARIABLE failed)
    if(failed)
      message(FATAL_ERROR \"the program could not write its manual page\")
    endif()")
  install(FILES ${PROJECT_BINARY_DIR}/cornerstone.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()
string(TOLOWER ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Cornerstone maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Plays Ugolki (Russian Corners) and Reversi (Othello) in a terminal or a board GUI,
referees matches between engines, and converts and analyses game records.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xboard)
include(CPack)
