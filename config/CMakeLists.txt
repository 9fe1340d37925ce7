pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

life_layer(config FOLDERS . USES life_text PkgConfig::INIH)
life_embed(life_config default_ini ${CMAKE_CURRENT_SOURCE_DIR}/life.ini)
install(FILES life.ini DESTINATION ${CMAKE_INSTALL_DATADIR}/life)
