package roster

import (
	"context"
	"errors"
	"slices"

	"github.com/seatwarden/seatwarden/internal/files/xlsx"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

func readWorkbook(ctx context.Context, file []byte, o Options) (Roster, error) {
	t, err := sheetWithAddresses(ctx, file, o)
	switch {
	case err == nil:
		return t.read()
	case errors.Is(err, xlsx.ErrTooLarge):
		err = tooLarge("refusal.import.workbookTooLarge")
	case refusal.CodeOf(err) == "" && ctx.Err() == nil:
		err = invalid("refusal.import.damagedWorkbook")
	}
	return Roster{}, err
}

// sheetWithAddresses returns the one visible sheet that has addresses, or else the first with anything.
func sheetWithAddresses(ctx context.Context, file []byte, o Options) (*table, error) {
	book, err := xlsx.Open(ctx, file, o.unpacked())
	if err != nil {
		return nil, err
	}
	var (
		chosenName string
		chosen     []record
		t          = &table{Options: o, epoch: book.Epoch}
	)
	for _, sheet := range book.Sheets {
		t.records = nil
		err := book.Rows(ctx, sheet, func(row xlsx.Row) error {
			return t.add(record{row.Number, row.Hidden, row.Cells})
		})
		switch {
		case err != nil:
			return nil, err
		case !slices.ContainsFunc(t.layout().body, record.hasAddress):
			if chosen == nil {
				chosen = t.records
			}
		case chosen != nil && chosenName != "":
			return nil, invalid("refusal.import.severalSheets",
				"sheet", messages.Excerpt(chosenName, 40), "otherSheet", messages.Excerpt(sheet.Name, 40))
		default:
			chosenName, chosen = sheet.Name, t.records
		}
	}
	t.records = chosen
	return t, nil
}
