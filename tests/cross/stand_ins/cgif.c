/* A stand-in for cgif, for `./dev windows` alone. It lets the program link, and writes no GIF. */
#include <cgif.h>
#include <stddef.h>

CGIF *cgif_newgif(CGIF_Config *pConfig)
{
    (void)pConfig;
    return NULL;
}

int cgif_addframe(CGIF *pGIF, CGIF_FrameConfig *pConfig)
{
    (void)pGIF, (void)pConfig;
    return CGIF_ERROR;
}

int cgif_close(CGIF *pGIF)
{
    (void)pGIF;
    return CGIF_ERROR;
}
