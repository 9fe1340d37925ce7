# What an installation has beside the programs, and the Debian package.
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})

# For rule authors. Both find the headers by a relative path, so that the prefix can be moved.
file(RELATIVE_PATH PKGCONFIG_TO_INCLUDE ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(life.pc.in life.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/life.pc DESTINATION ${data}/pkgconfig)

write_basic_package_version_file(LifeConfigVersion.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(EXPORT Life FILE LifeConfig.cmake NAMESPACE Life:: DESTINATION ${data}/cmake/Life)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/LifeConfigVersion.cmake DESTINATION ${data}/cmake/Life)

install(FILES life.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES life.bash DESTINATION ${data}/bash-completion/completions RENAME life)
install(FILES life.desktop DESTINATION ${data}/applications)
install(FILES life.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES life.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/life)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/life)
# What the manual links to: the bundled rules as examples, and the commented settings.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/rules DESTINATION ${data}/doc/life
        FILES_MATCHING PATTERN *.c PATTERN *.h)
install(FILES ${PROJECT_SOURCE_DIR}/config/life.ini DESTINATION ${data}/doc/life/config)

# The font is compiled in, so its licence goes wherever the program does.
if(LIFE_FONT MATCHES "Inter")
  set(font_packages fonts-inter rsms-inter-fonts inter-font)
else()
  set(font_packages fonts-dejavu-core dejavu-sans-fonts ttf-dejavu)
endif()
find_file(LIFE_FONT_LICENCE NAMES copyright LICENSE.txt LICENSE NO_DEFAULT_PATH
          PATHS /usr/share/doc /usr/share/licenses PATH_SUFFIXES ${font_packages})
if(LIFE_FONT_LICENCE)
  install(FILES ${LIFE_FONT_LICENCE} DESTINATION ${data}/doc/life RENAME font-licence)
else()
  message(STATUS "Set LIFE_FONT_LICENCE to the licence of ${LIFE_FONT} before you make a package")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME life)
set(CPACK_PACKAGE_CONTACT "The Life project")
set(CPACK_PACKAGE_DESCRIPTION "Paint cells, watch them evolve and step back in time. Life reads the
usual pattern formats, and runs rules that you write in C.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev | libc-dev, xdg-utils")
include(CPack)
