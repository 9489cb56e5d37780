package onefile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"image"
	"image/jpeg"
	"net/url"
	"strings"

	"slowlight/levels"
	"slowlight/runtime/class/export"
	"slowlight/runtime/picture/film"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/world"
)

// SitePage is the name of the site's one file, which a web host gives for its folder.
const SitePage = "index.html"

// Site gathers the menu of built-in levels, whose page also opens links. They keep their answers, which are public,
// and so tell right from wrong as they do on the desktop.
func Site(ctx context.Context) (*Export, error) {
	site := &Export{Answers: true}
	site.Title = "Slowlight"
	site.Description = "Worlds where light is slow. Choose a level, or play the campaign."
	site.Course = true
	site.OpensLinks = true

	for _, builtin := range levels.Builtins() {
		if builtin.Type == "template" {
			continue
		}
		plan, err := world.NewPlan(builtin.Source(), nil, nil)
		if err != nil {
			return nil, err
		}
		thumbnail, err := thumbnailURL(ctx, plan)
		if err != nil {
			return nil, err
		}
		tile := bundle.Level{
			Group:     cmp.Or(plan.Level.Chapter, levels.TypeTitles[builtin.Type]),
			Thumbnail: thumbnail,
			Aside:     !campaign.IsBuiltinRoom(builtin),
		}
		if err := site.add(plan, tile); err != nil {
			return nil, err
		}
	}
	return site, nil
}

func thumbnailURL(ctx context.Context, plan world.Plan) (string, error) {
	const width, height = 384, 216

	picture, err := film.Thumbnail(ctx, plan, image.Pt(width, height))
	if err != nil {
		return "", err
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, nil); err != nil {
		return "", err
	}
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(file.Bytes()), nil
}

// ParseSiteAddress reads the address of a site as it is typed or pasted, and gives it as a link begins.
func ParseSiteAddress(typed string) (string, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(typed), "#")
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}

	parsed, err := url.Parse(address)
	if err == nil {
		isHosted := (parsed.Scheme == "https" || parsed.Scheme == "http") && parsed.Hostname() != ""
		if isHosted || (parsed.Scheme == "file" && parsed.Path != "") {
			return parsed.String(), nil
		}
	}
	return "", errors.New("that is not the address of a web page, such as https://example.edu/slowlight/")
}

// Link is the address at which a site opens a level, with its assets and without its answers.
func Link(siteAddress string, plan world.Plan) (string, error) {
	address, err := ParseSiteAddress(siteAddress)
	if err != nil {
		return "", err
	}
	files, err := export.Export{}.LevelFiles(plan)
	if err != nil {
		return "", err
	}
	fragment, err := bundle.LinkFragment(files)
	if err != nil {
		return "", err
	}
	return address + fragment, nil
}
